import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";

type Check = (path: string, method: string, body: unknown) => string[];

/** The schema wants numbers and strings in two places where Discord takes either. */
function inSchemaTerms(key: string, value: unknown): unknown {
  if (key === "default_member_permissions" && typeof value === "string") return Number(value);
  if (key === "attachments" && Array.isArray(value)) {
    return value.map((attachment) => ({ ...attachment, id: String(attachment.id) }));
  }
  return value;
}

function load(file: string): Check {
  const { paths, components } = JSON.parse(readFileSync(file, "utf8"));
  const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false });
  ajv.addSchema({ components }, "discord");
  const validators = new Map<string, ReturnType<typeof ajv.compile>>();
  return (path, method, body) => {
    let validate = validators.get(method + path);
    if (!validate) {
      const { schema } = paths[path][method.toLowerCase()].requestBody.content["application/json"];
      validate = ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"discord#/')));
      validators.set(method + path, validate);
    }
    return validate(JSON.parse(JSON.stringify(body, inSchemaTerms)))
      ? []
      : [`OpenAPI: ${ajv.errorsText(validate.errors)}`];
  };
}

let check: Check | undefined;

/** Checks a body against the schema that DISCORD_OPENAPI names. Without one, it finds nothing. */
export const schemaFaults: Check = (path, method, body) => {
  const file = process.env.DISCORD_OPENAPI;
  if (!file) return [];
  check ??= load(file);
  return check(path, method, body);
};
