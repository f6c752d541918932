"""The version stands apart, since importing it from the package itself would lead to the public names."""

RELEASE = "1.3.0"
