# What the readers need of jansson, meshoptimizer and Draco, for the targets that Debian has no builds of them for.
# Set SOURCES to the folder that scripts/fetch-sources fills, and CONFIG to one for the configuration headers.

HEADERS = $(CONFIG)/jansson_config.h $(CONFIG)/draco/draco_features.h

$(CONFIG)/jansson_config.h: | $(SOURCES)/draco
	@mkdir -p $(@D)
	@sed 's/@json_inline@/inline/; s/@json_have_long_long@/1/; s/@json_have_[a-z_]*@/0/' \
		$(SOURCES)/jansson/src/jansson_config.h.in >$@
	@echo '#define HAVE_STDINT_H 1' >$(@D)/jansson_private_config.h

$(CONFIG)/draco/draco_features.h:
	@mkdir -p $(@D)
	@printf '#define DRACO_%s_SUPPORTED\n' MESH_COMPRESSION NORMAL_ENCODING STANDARD_EDGEBREAKER >$@

# Each of these two commands prints a decoder as one C++ file, which reads the C++ headers once.
as_one_file = sed 's/.*/\#include "&"/'
meshoptimizer_decoder = ls $(SOURCES)/meshoptimizer/src/{indexcodec,vertexcodec,vertexfilter}.cpp | $(as_one_file)

DRACO_UNUSED = _test|encod|mesh_(are_|cleanup|features|indices|splitter|strip|utils)|_builder|\
	dedup|kd_tree|points_|point_cloud_sequential|property_|structural_
DRACO_FOLDERS = $(addprefix $(SOURCES)/draco/src/draco/,attributes compression core mesh metadata point_cloud)
draco_decoder = find $(DRACO_FOLDERS) -name '*.cc' | sort | grep -vE '/[^/]*($(subst | ,|,$(DRACO_UNUSED)))[^/]*$$' | \
	$(as_one_file)
