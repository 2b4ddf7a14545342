"""The only plumbing for people's files: bytes to text, and text or a workbook to rows."""
