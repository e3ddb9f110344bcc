"""What each tab asks, and how that and the library give its scenario."""
