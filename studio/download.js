// Building a PDF, and saving it.

import { box, byId, make, setOptions } from "./dom.js";
import { problemList } from "./places.js";
import { addressOf, live } from "./server.js";
import { chosenPart, language, settings } from "./settings.js";
import { languageOptions, layoutOptions, paperOptions } from "./toolbar.js";

const dialog = byId("download", HTMLDialogElement);
const form = byId("download-form", HTMLFormElement);
const save = byId("download-save", HTMLButtonElement);

box("download-open").onclick = () => {
  const kit = live.state.kit;
  if (!kit) return;
  const whole = kit.parts.find((part) => part.is_whole);
  /** @type {[string, string][]} */
  const parts = kit.parts.map((part) => [
    part.id,
    part.is_whole ? `The whole kit (${part.id}.pdf)` : part.title,
  ]);
  setOptions(byId("download-part", HTMLSelectElement), parts, whole?.id ?? (chosenPart() || kit.parts[0].id));
  setOptions(byId("download-language", HTMLSelectElement), languageOptions(kit), language());
  setOptions(byId("download-paper", HTMLSelectElement), paperOptions(kit), settings.paper);
  setOptions(byId("download-layout", HTMLSelectElement), layoutOptions(kit), settings.layout);
  byId("download-low-ink", HTMLInputElement).checked = settings.lowInk;
  box("download-problems").replaceChildren();
  dialog.showModal();
};
box("download-cancel").onclick = () => dialog.close();

/** @param {Response} response */
async function saveFile(response) {
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: `${live.state.kit?.name}-${name}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const query = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
  save.disabled = true;
  box("download-problems").replaceChildren(make("p", { className: "working" }, "Building…"));
  const response = await fetch(addressOf("pdf", query)).catch(() => null);
  if (response?.ok) {
    await saveFile(response);
    /** @type {Problem[]} */
    const warnings = JSON.parse(decodeURIComponent(response.headers.get("Hustings-Warnings") ?? "[]"));
    box("download-problems").replaceChildren(
      make("strong", {}, "It is saved, but look at these:"),
      problemList(warnings),
    );
    if (warnings.length === 0) dialog.close();
  } else {
    box("download-problems").replaceChildren(
      response ? problemList((await response.json()).errors) : "The studio has stopped.",
    );
  }
  save.disabled = false;
});
