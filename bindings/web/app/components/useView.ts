import { useSyncExternalStore } from "react";

import type { Model } from "../model/model";

export function useView<View>(model: Model<View>): View {
  return useSyncExternalStore(model.subscribe, model.view);
}
