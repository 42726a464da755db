"""What a teacher does with classes and results."""

from tests.classroom.playing import block
from tests.driver import Driver
from vint.classroom import ClassSet
from vint.classroom.teacher.class_book import ClassBook
from vint.classroom.teacher.class_list import ClassListActivity
from vint.classroom.teacher.results.activity import ResultsActivity
from vint.storage import LearnerStore


def classes():
    return Driver(ClassListActivity())


def boxes(driver):
    """Bring up the boxes for a new class, unless some are up."""
    return driver if getattr(driver.table, "shows_boxes", True) else driver.press("new")


def submit(driver, **typed):
    shown = {box["id"]: box["value"] for box in block(boxes(driver), "form")["boxes"]}
    return driver.do("submit", shown | typed)


def made(driver):
    return ClassSet.from_code(block(driver, "copy")["text"])


def make_class(**typed):
    return made(submit(classes(), **typed))


def paste(*lines):
    text = "\n".join(getattr(each, "line", each) for each in lines)
    return Driver(ResultsActivity()).do("paste", {"text": text})


def tap(driver, label, beside=None):
    """Press the first button in a list of rows that has this label."""
    for rows in (each for each in driver.scene["blocks"] if each["type"] == "rows"):
        for row in (row for row in rows["rows"] if beside in (None, row["title"])):
            for button in (button for button in row["buttons"] if button["label"] == label):
                return driver.do(rows["intent"], button["value"])
    raise AssertionError(f"no {label} beside {beside}")


def download():
    return tap(classes(), "Download the class book").scene["download"]["text"].encode()


def grids(driver):
    found = (each["rows"] for each in driver.scene["blocks"] if each["type"] == "grid")
    return [[[cell.replace("\xa0", " ") for cell in row] for row in rows] for rows in found]


def book():
    return ClassBook(LearnerStore.teacher())


def register():
    """Give each class's learners, with the number of exercises that each has solved."""
    results = map(book().results, book().classes)
    return {r.name: {each.name: len(each.progress.solved) for each in r.learners} for r in results}
