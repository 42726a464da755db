"""Mine studies from deals played by club players, and add them to the stock in studies/stock/."""

import argparse
from collections import defaultdict

from tqdm import tqdm

from vint.studies.catalogue import VERSION, stock, stock_path, write_source
from vint.studies.miner import Find, mine
from vint.studies.standards import SIZES
from vint.studies.themes import Theme

HEAD = f"""\
# Endings found by `python -m scripts.mine_studies`. The endless supply varies them.
format = "vint-study-stock"
version = {VERSION}
"""


def main() -> None:
    """Play a range of seeds, and keep each find of a theme and size that is not yet full."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("count", type=int, help="how many deals to play")
    parser.add_argument("--most", type=int, default=8, help="finds to keep of a theme and size")
    parser.add_argument("--redeals", type=int, default=0, help="other layouts to try of an ending")
    parser.add_argument("--themes", type=Theme, nargs="+", default=list(Theme))
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES)
    options = parser.parse_args()
    kept: defaultdict[tuple[Theme, int], set[int]] = defaultdict(set)  # the seeds of each shelf
    for theme in Theme:
        if not stock_path(theme).exists():
            stock_path(theme).write_text(HEAD, encoding="utf-8")
        for size, finds in stock(theme).items():
            kept[theme, size] = {find["seed"] for find in finds}

    def wanted(theme: Theme, size: int) -> bool:
        asked_for = theme in options.themes and size in options.sizes
        return asked_for and len(kept[theme, size]) < options.most

    for seed in tqdm(range(options.first, options.first + options.count), unit="deal"):
        for find in mine(seed, wanted, redeals=options.redeals):
            seeds = kept[find.theme, len(find.source.hands["S"])]
            if seed not in seeds:  # one deal's endings are too much alike
                seeds.add(seed)
                _append(seed, find)
    for theme in Theme:
        print(theme, {size: len(kept[theme, size]) for size in SIZES})


def _append(seed: int, find: Find) -> None:
    lines = ["[[find]]", f"seed = {seed}", f"cards = {len(find.source.hands['S'])}"]
    lines += ["redealt = true"] if find.redealt else []
    with stock_path(find.theme).open("a", encoding="utf-8") as file:
        file.write("\n".join(["", *lines, write_source(find.source)]))


if __name__ == "__main__":
    main()
