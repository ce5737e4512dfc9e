"""Keeps the newest message in view.

simcord 3.2.1 stops following the channel once a command is typed, so that the reply lands out of sight. It has no
setting for this, so a few lines are added to its page's script.
"""

from aiohttp import web
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

_SCRIPT = """
{
  const pane = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  let newest = 0n, following = true;
  const follow = () => {
    if (!following) return;
    pane.scrollTop = pane.scrollHeight;
    pane.dispatchEvent(new Event("scroll"));  // at once, or the page puts its old position back
  };
  new MutationObserver(() => {
    const last = BigInt(list.lastElementChild?.dataset.messageId ?? 0);
    if (last > newest) [newest, following] = [last, true];
    follow();
  }).observe(list, { childList: true });
  new ResizeObserver(follow).observe(list);  // a picture arrives after its message
  for (const gesture of ["wheel", "pointerdown", "keydown"]) addEventListener(gesture, () => { following = false; });
}
"""


class _FollowingServer(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path == "/app.js":
            response.text = f"{response.text}{_SCRIPT}"
        return response


def following_new_messages(preview: Preview) -> Preview:
    """Call it before the preview is entered."""
    preview._server = _FollowingServer(preview)
    return preview
