import { solve } from 'slidewise';

export default {
  async test() {
    try {
      console.log((await solve('5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12')).length);
    } catch ({ code, message }) {
      console.log(code, message);
    }
  },
};
