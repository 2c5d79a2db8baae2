<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Reports"><span></span></Screen>
