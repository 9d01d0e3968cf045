import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';

const file = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json');
const { paths, components } = JSON.parse(readFileSync(file, 'utf8'));

const resolveSchemaRef = (schema) =>
  schema.$ref
    ? resolveSchemaRef(
        schema.$ref
          .split('/')
          .slice(2)
          .reduce((node, key) => node[key], components),
      )
    : schema;

/** Converts an OpenAPI 3.0 schema to JSON Schema. */
function toJsonSchema(original, depth = 0) {
  if (Array.isArray(original)) return original.map((item) => toJsonSchema(item, depth));
  if (depth > 8) return {};
  const {
    nullable,
    type,
    enum: choices,
    required,
    properties,
    items,
    allOf,
    anyOf,
    oneOf,
  } = resolveSchemaRef(original);
  const convertChild = (schema) => schema && toJsonSchema(schema, depth + 1);
  const schema = {
    type,
    enum: choices && [...new Set(choices)],
    required,
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, convertChild(value)])),
    items: convertChild(items),
    allOf: convertChild(allOf),
    anyOf: convertChild(anyOf ?? oneOf),
  };
  return nullable ? { anyOf: [schema, { type: 'null' }] } : schema;
}

/** Returns `partial` with a default value for each required field that it lacks. */
function fillRequiredFields(schema, partial) {
  if (partial === null) return null;
  if (schema.anyOf ?? schema.allOf) return fillRequiredFields((schema.anyOf ?? schema.allOf)[0], partial);
  if (schema.type === 'array') return (partial ?? []).map((item) => fillRequiredFields(schema.items, item));
  if (!schema.properties)
    return (
      partial ??
      schema.enum?.[0] ??
      { string: '', integer: 0, number: 0, boolean: false, object: {} }[schema.type] ??
      null
    );
  const keys = new Set([...(schema.required ?? []), ...Object.keys(partial ?? {})]);
  return Object.fromEntries(
    [...keys].map((key) => [key, fillRequiredFields(schema.properties[key] ?? { type: 'object' }, partial?.[key])]),
  );
}

const ajv = new Ajv({ strict: false });
const operations = new Map();

function assertValid(validate, data, label) {
  if (!validate(data))
    throw new Error(`${label} does not match GitHub's OpenAPI description: ${ajv.errorsText(validate.errors)}`);
}

/** Returns the status and validators of `route`, such as `GET /repos/{owner}/{repo}/pulls`. */
export function getOperation(route) {
  if (operations.has(route)) return operations.get(route);
  const [method, path] = route.split(' ');
  const { parameters, requestBody, responses } = paths[path][method.toLowerCase()];
  const getJsonSchema = (part) => (part?.content ? toJsonSchema(part.content['application/json'].schema) : undefined);
  const status = Number(Object.keys(responses)[0]);
  const [requestSchema, responseSchema] = [getJsonSchema(requestBody), getJsonSchema(responses[status])];
  const [requestValidator, responseValidator] = [requestSchema, responseSchema].map(
    (schema) => schema && ajv.compile(schema),
  );
  const queryNames = parameters
    .map(resolveSchemaRef)
    .filter((parameter) => parameter.in === 'query')
    .map(({ name }) => name);
  operations.set(route, {
    status,
    validateRequest(query, body) {
      const unknownNames = [
        ...[...query.keys()].filter((name) => !queryNames.includes(name)),
        ...Object.keys(body ?? {}).filter((key) => !requestSchema.properties[key]),
      ];
      if (unknownNames.length > 0) throw new Error(`${route} has no parameter ${unknownNames.join(', ')}`);
      if (requestValidator) assertValid(requestValidator, body, `The request ${route}`);
    },
    createResponse(partial) {
      if (!responseSchema) return undefined;
      const data = fillRequiredFields(responseSchema, partial);
      assertValid(responseValidator, data, `The response to ${route}`);
      return data;
    },
  });
  return operations.get(route);
}
