import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ClassPage } from "../class/page.tsx";
import { MarkingBar, Sharing } from "./bar.tsx";
import { Marking } from "./controls.tsx";
import { Dialog } from "./dialog.tsx";
import type { Store } from "./store.ts";
import { MarkedStudent } from "./student.tsx";

export function MarkingPage({ store }: { store: Store }): VNode {
  const [state, setState] = useState(store.state);
  useLayoutEffect(() => {
    store.onChange = () => setState(store.state);
  }, [store]);
  const loaded = [state.reply.opened?.work, ...state.compared];
  return (
    <Marking.Provider value={{ store, state }}>
      <MarkingBar />
      <ClassPage
        report={state.contents}
        workOf={(row) => loaded.find((work) => work?.id === row.work.id)}
        Student={MarkedStudent}
        prepare={() => store.inTurn(store.followAddress)}
      >
        <Sharing />
      </ClassPage>
      {state.form && <Dialog key={state.form.title} store={store} form={state.form} />}
    </Marking.Provider>
  );
}
