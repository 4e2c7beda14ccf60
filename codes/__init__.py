"""Codes of eight digits, the page that takes them, and the cookie that keeps a device's key."""
