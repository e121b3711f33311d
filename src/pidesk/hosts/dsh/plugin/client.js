// Runs in DSH's web page: draws the packages' status text and notices above the message box.
globalThis.__ModuleLoader__.load({
  id: "dsh-pidesk",
  factory(require) {
    const { createElement: h, useEffect, useState } = require("react");
    const LOOK_EVERY_MS = 1000; // A request held open would take one of the six connections that all tabs share.
    const EMPTY = { statuses: [], notices: [] };
    const row = { display: "flex", alignItems: "baseline", gap: "2px 16px" };
    const dock = {
      boxSizing: "border-box",
      width: "100%",
      maxWidth: "var(--dsh-composer-card-max-width)",
      maxHeight: "25vh",
      margin: "0 auto",
      padding: "4px 16px",
      overflowY: "auto",
      overflowWrap: "anywhere",
      whiteSpace: "pre-wrap",
      fontSize: 13,
      lineHeight: "20px",
      color: "var(--dsw-alias-label-secondary)",
    };
    const button = { marginLeft: "auto", border: 0, background: "none", color: "inherit", cursor: "pointer" };

    function Board({ agent, read }) {
      const [{ statuses, notices }, show] = useState(EMPTY);
      useEffect(() => {
        let timer;
        let shown = true;
        async function look() {
          const board = globalThis.document.hidden ? undefined : await read();
          if (!shown) return;
          if (board) show(board);
          timer = setTimeout(look, LOOK_EVERY_MS);
        }
        show(EMPTY);
        void look();
        return () => {
          shown = false;
          clearTimeout(timer);
        };
      }, [agent, read]);
      if (!statuses.length && !notices.length) return null;
      const lines = notices.map(({ id, text }) => h("div", { key: id }, text));
      const onClick = () => read(notices.at(-1).id).then(show);
      return h(
        "section",
        { "aria-label": "pi packages", style: dock },
        h(
          "div",
          { role: "status", style: { ...row, flexWrap: "wrap" } },
          statuses.map((text, index) => h("span", { key: index }, text)),
        ),
        h(
          "div",
          { style: row },
          h("div", { role: "log" }, lines),
          lines.length > 0 && h("button", { style: button, "aria-label": "Dismiss", onClick }, "×"),
        ),
      );
    }

    function apply(ctx) {
      const name = "conversation.input.dock";
      const inject = (agent) => ({
        agent,
        read: (dismiss) =>
          ctx.connection.rpc.call("/pidesk", "status", { agent, dismiss }).then(
            ({ value }) => value ?? EMPTY,
            () => EMPTY, // DSH itself tells of a lost connection.
          ),
      });
      ctx.slots.inject(name, () => ctx.slots.register({ name, id: "pidesk", order: 50, inject }, Board));
    }

    return { apply, inject: ["slots", "connection"] };
  },
});
