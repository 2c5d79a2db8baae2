import type { Progress } from '#core/contract/events.ts';
import type { Input } from '#core/contract/index.ts';
import { messageOf } from '#core/errors.ts';
import type { LossPoint, TrainingResult } from '#core/language-models/training.ts';
import { call } from '../../state/engine.svelte.ts';

/** The latest training. It lives outside the components, so it goes on while the user works elsewhere. */
class Training {
  request = $state.raw<Input<'lm.train'>>();
  progress = $state.raw<Progress>();
  curve = $state.raw<LossPoint[]>([]);
  result = $state.raw<TrainingResult>();
  error = $state('');
  #controller = new AbortController();

  async start(request: Input<'lm.train'>): Promise<void> {
    [this.request, this.result, this.error, this.curve] = [request, undefined, '', []];
    this.progress = { fraction: null, message: 'Starting' };
    const { signal } = (this.#controller = new AbortController());
    const onprogress = (progress: Progress) => {
      this.progress = progress;
      if (progress.detail) this.curve = progress.detail as LossPoint[];
    };
    try {
      this.result = await call('lm.train', request, { signal, onprogress });
    } catch (error) {
      this.error = messageOf(error);
    }
    this.progress = undefined;
  }

  stop = (): void => this.#controller.abort();
}

export const training = new Training();
