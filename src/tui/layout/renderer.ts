/** A React renderer that keeps a tree of boxes, and lays it out after each commit. */
import { createContext, type ReactNode } from "react";
import createReconciler, { type ReactContext } from "react-reconciler";
import { ConcurrentRoot, DefaultEventPriority, NoEventPriority } from "react-reconciler/constants.js";
import { NO_AREA } from "../io/display.ts";
import { type BoxNode, layOut, type Style } from "./layout.ts";

function makeBox(style: Style): BoxNode {
  return { style, children: [], area: NO_AREA };
}

function remove({ children }: BoxNode, child: BoxNode): void {
  if (children.includes(child)) children.splice(children.indexOf(child), 1);
}

/** Adds a child, or moves one that is there already. Without `before`, it goes last. */
function insert(parent: BoxNode, child: BoxNode, before?: BoxNode): void {
  const { children } = parent;
  remove(parent, child);
  children.splice(before ? children.indexOf(before) : children.length, 0, child);
}

function ignore(): void {}

let updatePriority: number = NoEventPriority;

const reconciler = createReconciler({
  supportsMutation: true,
  createInstance: (_type: string, style: Style) => makeBox(style),
  createTextInstance(text: string): never {
    throw new Error(`The text "${text}" must be drawn by a Canvas.`);
  },
  appendInitialChild: insert,
  appendChild: insert,
  appendChildToContainer: insert,
  insertBefore: insert,
  insertInContainerBefore: insert,
  removeChild: remove,
  removeChildFromContainer: remove,
  commitUpdate(box: BoxNode, _type, _previous, style) {
    box.style = style;
  },
  resetAfterCommit(root: BoxNode) {
    // Each top-level box is a screen, with the size of the whole window.
    for (const screen of root.children)
      layOut(screen, { x: 0, y: 0, width: Number(screen.style.width), height: Number(screen.style.height) });
  },
  getPublicInstance: (box) => box,

  isPrimaryRenderer: true,
  supportsMicrotasks: true,
  scheduleMicrotask: queueMicrotask,
  scheduleTimeout: setTimeout,
  cancelTimeout: clearTimeout,
  noTimeout: -1,
  setCurrentUpdatePriority(priority) {
    updatePriority = priority;
  },
  getCurrentUpdatePriority: () => updatePriority,
  resolveUpdatePriority: () => (updatePriority === NoEventPriority ? DefaultEventPriority : updatePriority),

  // React requires the rest, for features that boxes do not have: text, focus, forms, portals and suspense.
  supportsPersistence: false,
  supportsHydration: false,
  getRootHostContext: () => ({}),
  getChildHostContext: (context) => context,
  shouldSetTextContent: () => false,
  finalizeInitialChildren: () => false,
  prepareForCommit: () => null,
  clearContainer: ignore,
  detachDeletedInstance: ignore,
  preparePortalMount: ignore,
  beforeActiveInstanceBlur: ignore,
  afterActiveInstanceBlur: ignore,
  prepareScopeUpdate: ignore,
  getInstanceFromScope: () => null,
  getInstanceFromNode: () => null,
  NotPendingTransition: null,
  HostTransitionContext: createContext(null) as unknown as ReactContext<null>,
  resetFormInstance: ignore,
  requestPostPaintCallback: ignore,
  shouldAttemptEagerTransition: () => false,
  trackSchedulerEvent: ignore,
  resolveEventType: () => null,
  resolveEventTimeStamp: () => -1,
  maySuspendCommit: () => false,
  preloadInstance: () => true,
  startSuspendingCommit: ignore,
  suspendInstance: ignore,
  waitForCommitToBeReady: () => null,
});

/** Returns a function that renders an element synchronously, along with any pending state. `null` unmounts. */
export function createRenderer(onError: (error: Error) => void): (element: ReactNode) => void {
  const root = reconciler.createContainer(
    makeBox({}),
    ConcurrentRoot,
    null,
    false,
    null,
    "",
    onError,
    onError,
    ignore,
    ignore,
  );
  return (element) => {
    reconciler.updateContainerSync(element, root);
    reconciler.flushSyncWork();
  };
}
