<!-- @component A scatter plot whose points open their stimulus. -->
<script lang="ts">
  import Chart from '../../components/Chart.svelte';
  import { scatter, type ScatterSeries } from './plots.ts';
  import type { Study } from './study.svelte.ts';

  interface Props {
    study: Study;
    clouds: ScatterSeries[];
    axes: [string, string];
    line?: 'trend' | 'zero';
  }

  let { study, clouds, axes, line = 'trend' }: Props = $props();

  function onclick({ data }: { data: unknown }) {
    const { id } = (data ?? {}) as { id?: string };
    if (id) study.open(id);
  }
</script>

<Chart label="{axes[1]} against {axes[0]}" option={scatter(clouds, axes, line)} {onclick} />
