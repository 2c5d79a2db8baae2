<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Words"><span></span></Screen>
