import { nameOf, wordSet } from "@loadlint/kit";
import type { Snippet } from "../../reading/passages.ts";
import { extensionOf } from "../../repository/paths.ts";

const SOURCE = wordSet(`
  ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi rs go java kt kts scala swift c h cc cpp hpp cs fs rb php
  ex exs erl hs ml lua zig dart gleam nix sh bash zsh ps1 bat sql proto graphql prisma tf css scss md mdx mdc rst
  nu fish wit sol clj cljs elm jl pl cu mm hh cxx groovy hcl bzl less sass gql adoc tex wgsl glsl razor xaml axaml erb
`);
const DATA = wordSet(`
  json jsonc json5 jsonl yaml yml toml ini cfg conf xml txt csv html lock mod gradle csproj sln slnx props cmake mk
  svg png jpg jpeg gif pdf ipynb j2 tmpl tpl hbs snap example sample template properties plist
`);
const WELL_KNOWN = wordSet(`
  Makefile Dockerfile Justfile justfile Gemfile Rakefile Procfile CODEOWNERS LICENSE .editorconfig .gitattributes
  .nvmrc .prettierrc .eslintrc .env.example .env.sample
`);

/** `source` files are written by people. `data` files are as often made or read by the program. */
export type Shape = "source" | "data" | "folder" | "unclear";

export function shapeOf(path: string): Shape {
  if (path.endsWith("/")) return "folder";
  const extension = extensionOf(path);
  if (SOURCE.has(extension)) return "source";
  return DATA.has(extension) || WELL_KNOWN.has(nameOf(path)) ? "data" : "unclear";
}

const PRODUCT =
  /^(?:node|next|nuxt|vue|react|three|d3|chart|express|nest|ember|alpine|solid|p5|video|socket|highlight|pdf|day|moment|auth|llama|whisper)\.(?:js|cpp)$/i;

/** Whether a word such as `Next.js` names a product more often than a file. */
export const isProductName = (name: string): boolean => PRODUCT.test(name);

const LOCATION = /(?<=\.\w{1,10})(?::[\w:.,()[\]–-]*|#[\w-]*)$/;
const PATH = /^[\w./\u00C0-\u1FFF\u3040-\uD7FF][\w./@+\u00C0-\u1FFF\u3040-\uD7FF-]*$/;

/** The path that a word spells, without a line number or symbol after it. Globs and templates spell none. */
export function pathIn({ text, start }: Snippet): Snippet | undefined {
  if (text.length > 300) return undefined;
  const path = text.includes(":") || text.includes("#") ? text.replace(LOCATION, "") : text;
  const isPath = PATH.test(path) && /[^\d./]/.test(path) && !/\/\/|\.\.\.|[-_.]$/.test(path);
  return isPath ? { text: path, start } : undefined;
}
