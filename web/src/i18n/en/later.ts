// The words that the first screen does not need.
import batches from "./batches.json";
import colleagues from "./colleagues.json";
import devices from "./devices.json";
import endpoints from "./endpoints.json";
import files from "./files.json";
import foreign from "./foreign.json";
import keys from "./keys.json";
import lan from "./lan.json";
import manage from "./manage.json";
import mcp from "./mcp.json";
import notes from "./notes.json";
import notify from "./notify.json";
import outbound from "./outbound.json";
import packages from "./packages.json";
import pisettings from "./pisettings.json";
import review from "./review.json";
import rewind from "./rewind.json";
import search from "./search.json";
import signin from "./signin.json";
import skills from "./skills.json";
import terminals from "./terminals.json";
import trust from "./trust.json";
import tunnel from "./tunnel.json";
import upgrade from "./upgrade.json";
import worktrees from "./worktrees.json";

export default {
  ...batches,
  ...colleagues,
  ...devices,
  ...endpoints,
  ...files,
  ...foreign,
  ...keys,
  ...lan,
  ...manage,
  ...mcp,
  ...notes,
  ...notify,
  ...outbound,
  ...packages,
  ...pisettings,
  ...review,
  ...rewind,
  ...search,
  ...signin,
  ...skills,
  ...terminals,
  ...trust,
  ...tunnel,
  ...upgrade,
  ...worktrees,
};
