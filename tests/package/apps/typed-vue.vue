<script setup lang="ts">
import 'slidewise/element';

defineProps<{ board: number[][] }>();
</script>

<template>
  <sliding-puzzle
    id="first"
    key="first"
    class="wide"
    :board="board"
    mode="play"
    speed="2"
    autoplay
    @solved="$event.detail.moves.toFixed()"
  />
  <sliding-puzzle-search size="3x3" :seed="1" algorithm="astar" />
  <sliding-puzzle-figure board="4 1 2/5 0 3" :highlight="[5]" show="solution" />
  <!-- @vue-expect-error: there is no such mode -->
  <sliding-puzzle mode="edit" />
  <!-- @vue-expect-error: that event has another detail -->
  <sliding-puzzle-search @step="$event.detail.moves" />
</template>
