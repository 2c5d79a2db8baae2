<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Models"><span></span></Screen>
