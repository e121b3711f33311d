import app from "./app.json";
import branches from "./branches.json";
import composer from "./composer.json";
import controls from "./controls.json";
import core from "./core.json";
import door from "./door.json";
import editor from "./editor.json";
import frame from "./frame.json";
import list from "./list.json";
import navigation from "./navigation.json";
import outside from "./outside.json";
import panels from "./panels.json";
import phone from "./phone.json";
import renderers from "./renderers.json";
import sharing from "./sharing.json";
import transcript from "./transcript.json";

export default {
  ...app,
  ...branches,
  ...composer,
  ...controls,
  ...core,
  ...door,
  ...editor,
  ...frame,
  ...list,
  ...navigation,
  ...outside,
  ...panels,
  ...phone,
  ...renderers,
  ...sharing,
  ...transcript,
};
