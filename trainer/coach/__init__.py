"""What each action is worth, as estimated by self-play."""
