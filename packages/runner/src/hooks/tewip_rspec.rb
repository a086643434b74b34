# Keeps the chosen examples, and writes each result as it comes, so that a run that is cut short keeps them.
require "json"

module Tewip
  CHOSEN = JSON.parse(File.read(ENV.fetch("TEWIP_CHOICE"), encoding: "UTF-8"))

  def self.chosen?(metadata)
    title = (metadata[:full_description].to_s.scrub.split - [">", "\u203a"]).join(" ")
    # An example with no description gets one from its matcher, once it has run.
    metadata[:description].to_s.empty? ? CHOSEN.any? { |name| name.start_with?(title) } : CHOSEN.include?(title)
  end

  class Formatter
    RSpec::Core::Formatters.register self, :example_finished, :close
    STATUSES = { passed: "passed", failed: "failed", pending: "skipped" }.freeze

    def initialize(_output)
      @stream = File.open(ENV.fetch("TEWIP_RESULTS"), "a")
      @stream.sync = true
    end

    def example_finished(notification)
      example = notification.example
      error = example.execution_result.exception
      result = {
        name: example.description.scrub,
        suite: [example.example_group.metadata[:full_description].scrub],
        file: example.metadata[:absolute_file_path],
        line: example.metadata[:line_number],
        status: STATUSES.fetch(example.execution_result.status, "skipped"),
        failures: error ? [{ type: error.class.name, message: error.message.dup.force_encoding("UTF-8").scrub }] : []
      }
      @stream.write(JSON.generate(soFar: result) + "\n")
    end

    # RSpec still writes its report when an example calls exit, without those that had not run.
    def close(_notification)
      @stream.write(JSON.generate(leftEarly: RSpec.current_example&.metadata&.fetch(:absolute_file_path) || "an example") + "\n") if $!.is_a?(SystemExit)
    end
  end
end

unless Tewip::CHOSEN.empty?
  RSpec.configure do |config|
    config.define_derived_metadata do |metadata|
      metadata[:tewip_chosen] = true if metadata.key?(:execution_result) && metadata.key?(:example_group) && Tewip.chosen?(metadata)
    end
    config.filter_run_including :tewip_chosen
  end
end
