"""The dialogue that joins a syndrome model and an inquirer."""
