"""A browser's window, used through real key presses and clicks."""

import base64

from tests.support.site import wait_until

ENTER, BACKSPACE = "\ue007", "\ue003"

DESCRIBE = """
return [...document.querySelectorAll(arguments[0])].map((node) => {
    const {left, top, width, height} = node.getBoundingClientRect();
    const x = Math.round(left + width / 2), y = Math.round(top + height / 2);
    return {
        left, top, width, height, x, y,
        text: node.textContent.trim(),
        classes: [...node.classList],
        background: getComputedStyle(node).backgroundColor,
        uncovered: node.contains(document.elementFromPoint(x, y)),
    };
});
"""


class Window:
    def __init__(self, send):
        self.send = send

    def open(self, url):
        self.run("document.wasLeft = true")
        self.send("Navigate", url=url)
        eventually(lambda: self.run("return document.wasLeft ?? document.readyState"), "complete")

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def find(self, selector):
        return self.run(DESCRIBE, selector)

    def size(self):
        return self.run("return [innerWidth, innerHeight]")

    def resize(self, width, height):
        self.send("SetWindowRect", width=width, height=height)
        eventually(lambda: self.size()[0], width)

    def settle(self):
        """Wait until nothing on the page moves."""
        moving = "return document.getAnimations().some((a) => a.playState === 'running')"
        eventually(lambda: self.run(moving), False)

    def type(self, keys):
        steps = [{"type": step, "value": key} for key in keys for step in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def click(self, selector, text=None):
        def reachable():
            nodes = self.find(selector)
            return [node for node in nodes if node["uncovered"] and text in (None, node["text"])]

        wait_until(reachable)
        self.settle()
        [node] = reachable()
        steps = [
            {"type": "pointerMove", "x": node["x"], "y": node["y"], "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def photograph(self, path):
        path.write_bytes(base64.b64decode(self.send("TakeScreenshot")))


def eventually(read, expected):
    try:
        wait_until(lambda: read() == expected, 30)
    except TimeoutError:
        raise AssertionError(f"Expected {expected!r}, and found {read()!r}.") from None
