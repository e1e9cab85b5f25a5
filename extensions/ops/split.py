from mo.legacy.factory import factory_of

Split = factory_of("Split")
VariadicSplit = factory_of("VariadicSplit")
