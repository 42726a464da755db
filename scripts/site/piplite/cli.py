"""What ``%pip`` does on the site."""

NO_PACKAGES = "This site cannot add packages. To use others, install Vint on your own computer."


async def get_transformed_code(arguments: list[str]) -> str:
    """Give the code that runs in place of the magic."""
    return f"print({NO_PACKAGES!r})"
