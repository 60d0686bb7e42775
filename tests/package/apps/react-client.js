import { createElement } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { answers } from './answers.js';
import { App } from './react-app.js';

hydrateRoot(document.getElementById('root'), createElement(App));
window.answers = answers();
