"""The built-in stages. Each public module defines the kind of stage that it is named after."""
