// Writes api/, the report of all that callers may rely on: the library's types and the commands' flags.
// With --check it fails if the report is not that of the build, so that no change to them goes unseen.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

function libraryReport() {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const names = Object.values(exports)
    .flatMap(({ types }) => (types ? basename(types, ".d.ts") : []))
    .filter((name) => name !== "unstable");
  const entry = resolve("dist/types/every-subpath.d.ts");
  const folder = resolve("dist/report");
  writeFileSync(
    entry,
    names.map((name) => `export * as subpath_${name.replace("-", "_")} from "./${name}.js";\n`).join(""),
  );
  mkdirSync(folder, { recursive: true });
  const silent = { default: { logLevel: "none" } };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve("package.json"),
    configObject: {
      projectFolder: resolve("."),
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { strict: true, module: "nodenext", target: "es2023", skipLibCheck: true },
          files: [entry],
        },
      },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: "library",
        reportFolder: folder,
        reportTempFolder: folder,
      },
      messages: {
        extractorMessageReporting: silent,
        tsdocMessageReporting: silent,
        compilerMessageReporting: { default: { logLevel: "error" } },
      },
    },
  });
  const quiet = (message) => {
    message.handled = message.logLevel !== "error";
  };
  if (Extractor.invoke(config, { localBuild: true, messageCallback: quiet }).errorCount > 0) process.exit(1);
  const report = readFileSync(`${folder}/library.api.md`, "utf8");
  for (const made of [entry, folder]) rmSync(made, { recursive: true });
  return report.replace(/^ *\/\/ (@public.*|\(undocumented\).*)\n/gm, "");
}

function commandsReport() {
  const help = (...args) => execFileSync(process.execPath, ["dist/cli.js", ...args, "--help"], { encoding: "utf8" });
  const commands = [...help().matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
  const pages = [...new Set(commands)]
    .filter((name) => name !== "gridwright")
    .map((name) => `## ${name}\n\n\`\`\`\n${help(name)}\`\`\`\n`);
  return ["# Commands\n", ...pages].join("\n");
}

const reports = { "api/library.md": libraryReport(), "api/commands.md": commandsReport() };
for (const [file, report] of Object.entries(reports)) {
  if (!process.argv.includes("--check")) writeFileSync(file, report);
  else if (readFileSync(file, "utf8") !== report) {
    console.error(
      `${file} is not the report of this build. If no caller can break by the change, run "npm run reports".`,
    );
    process.exitCode = 1;
  }
}
