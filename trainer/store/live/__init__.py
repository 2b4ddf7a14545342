"""Live quizzes, the people in them, and wrong guesses at their codes."""
