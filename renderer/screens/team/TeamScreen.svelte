<script lang="ts">
  import Screen from '../../components/Screen.svelte';
</script>

<Screen title="Team"><span></span></Screen>
