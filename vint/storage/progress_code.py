"""Earlier names for the progress code's parts, until their users have moved."""

from vint.storage.progress import CODE, Progress

FORMAT = CODE
pack_results, unpack_results = Progress.to_bytes, Progress.from_bytes
