import app from "./app.json";
import batches from "./batches.json";
import branches from "./branches.json";
import chrome from "./chrome.json";
import colleagues from "./colleagues.json";
import composer from "./composer.json";
import controls from "./controls.json";
import core from "./core.json";
import devices from "./devices.json";
import door from "./door.json";
import editor from "./editor.json";
import endpoints from "./endpoints.json";
import files from "./files.json";
import foreign from "./foreign.json";
import frame from "./frame.json";
import keys from "./keys.json";
import lan from "./lan.json";
import list from "./list.json";
import manage from "./manage.json";
import mcp from "./mcp.json";
import navigation from "./navigation.json";
import notes from "./notes.json";
import notify from "./notify.json";
import outbound from "./outbound.json";
import outside from "./outside.json";
import packages from "./packages.json";
import panels from "./panels.json";
import phone from "./phone.json";
import pisettings from "./pisettings.json";
import renderers from "./renderers.json";
import review from "./review.json";
import rewind from "./rewind.json";
import search from "./search.json";
import sharing from "./sharing.json";
import signin from "./signin.json";
import skills from "./skills.json";
import terminals from "./terminals.json";
import transcript from "./transcript.json";
import trust from "./trust.json";
import tunnel from "./tunnel.json";
import upgrade from "./upgrade.json";
import worktrees from "./worktrees.json";

export default {
  ...app,
  ...batches,
  ...branches,
  ...chrome,
  ...colleagues,
  ...composer,
  ...controls,
  ...core,
  ...devices,
  ...door,
  ...editor,
  ...endpoints,
  ...files,
  ...foreign,
  ...frame,
  ...keys,
  ...lan,
  ...list,
  ...manage,
  ...mcp,
  ...navigation,
  ...notes,
  ...notify,
  ...outbound,
  ...outside,
  ...packages,
  ...panels,
  ...phone,
  ...pisettings,
  ...renderers,
  ...review,
  ...rewind,
  ...search,
  ...sharing,
  ...signin,
  ...skills,
  ...terminals,
  ...transcript,
  ...trust,
  ...tunnel,
  ...upgrade,
  ...worktrees,
};
