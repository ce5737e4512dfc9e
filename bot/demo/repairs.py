"""Where the page of simcord 3.2.1 falls short. It has no settings for these, hence the private names."""

from aiohttp import web
from simcord.preview import Preview, _markdown
from simcord.preview._server import PreviewServer

# It stops following the channel once a command is typed, so that the reply lands out of sight.
_FOLLOW_NEW_MESSAGES = """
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
_KEEP_BLANK_LINES = ".embed-card .markdown-paragraph + .markdown-paragraph { margin-top: 1lh; }"
_ADDITIONS = {"/app.js": _FOLLOW_NEW_MESSAGES, "/preview.css": _KEEP_BLANK_LINES}


class _Server(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if addition := _ADDITIONS.get(request.path):
            response.text = f"{response.text}\n{addition}"
        return response


def prepare_for_threads() -> None:
    """mdurl shares its escape tables before it has filled them, so one thread must draw the first link alone."""
    _markdown.markdown_tokens("<http://127.0.0.1/>")


def repaired(preview: Preview) -> Preview:
    """Call it before the preview is entered."""
    preview._server = _Server(preview)
    # It shows a person or a command that an embed mentions as a raw id.
    _markdown._FIELD_POLICIES["embed_description"].update(mentions=True, commands=True)
    return preview
