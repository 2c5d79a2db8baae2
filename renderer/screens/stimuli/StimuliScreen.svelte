<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Comprehension"><span></span></Screen>
