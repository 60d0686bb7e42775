import 'slidewise/element';
import { createApp } from 'vue/dist/vue.esm-bundler.js';
import { answers } from './answers.js';

const app = createApp({
  data: () => ({
    board: [
      [4, 1, 2],
      [5, 0, 3],
    ],
    goal: [
      [1, 2, 3],
      [4, 5, 0],
    ],
    heard: 0,
    changes: '',
  }),
  template: `<output>{{ heard }}{{ changes }}</output>
    <sliding-puzzle :board="board" :goal="goal" @solution="heard = $event.detail.solution.length" />
    <sliding-puzzle @boardchange="changes += ' changed'" autoplay :board="goal" />`,
});
app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('sliding-puzzle');
app.mount(document.body.appendChild(document.createElement('div')));
window.answers = answers();
