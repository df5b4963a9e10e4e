"""Results as blocks for Rich to print. They read the same without colour."""
