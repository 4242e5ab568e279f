import shutil


def chromium_path(playwright):
    """Returns the Chromium to run, or `None` if there is none."""
    # The headless shell first: the whole browser also draws an address bar for each visitor.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    found = map(shutil.which, [*names, playwright.chromium.executable_path])
    return next(filter(None, found), None)
