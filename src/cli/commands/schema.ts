import { Argument, Command } from 'commander';
import { jsonSchema, type SchemaName, schemaNames } from '../../files/export/json-schema.ts';
import { examples } from '../options.ts';
import { deliver, type OutputOptions, withOutput } from '../output.ts';

export const command: Command = withOutput(new Command('schema'))
  .addArgument(new Argument('[of]', 'the kind of file').choices(schemaNames).default('scenario'))
  .addHelpText('after', examples('ironwill schema --out scenario.schema.json', 'ironwill schema house-rules'))
  .action((name: SchemaName, options: OutputOptions) =>
    deliver(`${JSON.stringify(jsonSchema(name), null, 2)}\n`, options),
  );
