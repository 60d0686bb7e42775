// Plots the depth counts of 2x3.
const counts = Slidewise.depthCounts(2, 3);

document.getElementById('depth-counts')?.append(
  ...counts.map((count, distance) => {
    const bar = document.createElement('li');
    bar.textContent = `${count}`;
    bar.dataset.distance = `${distance}`;
    bar.setAttribute('aria-label', `${count} at distance ${distance}`);
    bar.style.setProperty('--share', `${count / Math.max(...counts)}`);
    return bar;
  }),
);

export {};
