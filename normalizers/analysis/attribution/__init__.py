"""What each stage and each rule did to the score."""
