from tests.support.at_pad import Keeper
from tests.support.installing import wait_for

# It notes each lock that the browser really grants.
NOTE_LOCKS = """
const request = navigator.wakeLock.request.bind(navigator.wakeLock);
window.locks = [];
navigator.wakeLock.request = () => request().then((lock) => (locks.push(lock), lock));
"""


def test_a_pad_keeps_the_screen_awake_for_as_long_as_it_is_open(visit):
    visitor = visit("/pad")
    page = visitor.page
    visitor.context.grant_permissions(["screen-wake-lock"])
    page.evaluate(f"() => {{{NOTE_LOCKS}}}")

    def wait_for_locks(*held):
        states = ",".join(str(each).lower() for each in held)
        wait_for(page, f"locks.map((lock) => !lock.released).join() === '{states}'", 20)

    keeper = Keeper.starting(visitor, ["Aki", "Ben", "Cho", "Dan"])
    keeper.type(25, 1, 0, 0)
    wait_for_locks(True)

    # A browser takes the lock away from a hidden page.
    page.evaluate("locks[0].release()")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_locks(False, True)

    visitor.press(visitor.link("app.home"))
    wait_for_locks(False, False)
