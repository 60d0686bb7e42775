// The pins of 796422a that need a browser. They share one, since starting it costs the most.
import './browser/links.js';
import './browser/practice.js';
import './browser/states.js';
import './browser/tags.js';
