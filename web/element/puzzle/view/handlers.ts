import type { Method } from '../../../api/index.ts';
import type { PuzzleEdit } from '../../types.ts';
import type { Act } from '../model/actions.ts';
import type { Model } from '../model/model.ts';

/** How the view reports what the reader did. It changes nothing itself. */
export interface Handlers {
  act: Act;
  set(settings: { speed?: number; numbers?: boolean; method?: Method | null }): void;
  shuffle(): void;
  edit(change: PuzzleEdit): void;
  update(change: (model: Model) => Model): void;
}
