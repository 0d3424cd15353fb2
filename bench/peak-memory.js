// Loaded before a command with --import, it prints the process's peak memory in MB on standard error.
process.on("exit", () => console.error(process.resourceUsage().maxRSS / 1024));
