"""What the `vint` command prints."""

CANNOT_COPY = (
    "vint: cannot copy the course to {folder}: {error}\nChoose another place with --folder."
)
DESCRIPTION = (
    "Copy the Vint course to a working folder, and open it in JupyterLab. Old editions of the "
    "notebooks are replaced, and one that you have edited is kept."
)
EPILOG = (
    "Any other option goes to JupyterLab, such as --no-browser, --port 8890, or --ip 0.0.0.0 in a "
    "container. To play with other people, see `vint room --help`."
)
FOLDER_HELP = "the working folder (default: %(default)s)"
FRESH_HELP = "get fresh notebooks; edited ones move to another folder, and your progress stays"
COPY_ONLY_HELP = "do not start JupyterLab"
SETTINGS_HELP = "print the folder of Jupyter settings, and stop"
HOLDS_ORIGINALS = "it holds the course's originals"
NEWER_COPY = "A newer Vint made this copy, so it is left as it is. Update Vint to use it."
RENEWED = "Brought up to date: {renewed}"
RETIRED = "No longer in the course: {retired}"
SET_ASIDE = "Kept with your edits, in {earlier}: {set_aside}"
COPY_IS_IN = "Your copy of the course is in {folder}"

# What an error calls the file that says which notebooks were copied

EDITIONS_FILE = "record of editions"
