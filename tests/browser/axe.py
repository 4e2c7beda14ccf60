"""Runs axe-core, from node_modules, on whatever a page shows."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# Contrast measured in the middle of a fade would be wrong. A control that is half under a
# dialog's pinned buttons scrolls clear of them, so its size is measured with them unpinned.
RUN = """async ([within, runOnly]) => {
    for (const animation of document.getAnimations()) {
        if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    }
    const pinned = document.querySelectorAll("dialog :is(.pinned, .close)");
    for (const {style} of pinned) style.inset = "auto";
    const options = {rules: {"target-size": {enabled: true}}, resultTypes: ["violations"]};
    if (runOnly) options.runOnly = runOnly;
    const report = await axe.run(within ?? document, options);
    for (const {style} of pinned) style.inset = "";
    return report.violations.flatMap(({id, nodes}) =>
        nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
}"""


def axe_findings(page, within=None, rules=None):
    """One line for each rule that an element breaks, in the page or under a CSS selector."""
    if not page.evaluate("'axe' in window"):
        # Evaluated, since the Content-Security-Policy would refuse a script element.
        page.evaluate(AXE.read_text())
    return page.evaluate(RUN, [within, rules])


def assert_accessible(page, within=None):
    findings = axe_findings(page, within)
    assert not findings, "\n".join(findings)
