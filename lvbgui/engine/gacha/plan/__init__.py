"""The best way to spend savings across coming banners."""
