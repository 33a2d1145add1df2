"""The libraries that hear a call and write it down."""
