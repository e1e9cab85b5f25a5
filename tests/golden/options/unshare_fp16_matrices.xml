<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,32" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>32</dim></port></output></layer>
<layer id="1" name="w/compressed" type="Const" version="opset1"><data element_type="f16" shape="32,33" offset="0" size="2112"/><output><port id="0" precision="FP16"><dim>32</dim><dim>33</dim></port></output></layer>
<layer id="2" name="w" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="decompression" version="0"/></rt_info><input><port id="0" precision="FP16"><dim>32</dim><dim>33</dim></port></input><output><port id="1" precision="FP32"><dim>32</dim><dim>33</dim></port></output></layer>
<layer id="3" name="y" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>32</dim></port><port id="1" precision="FP32"><dim>32</dim><dim>33</dim></port></input><output><port id="2" precision="FP32" names="y"><dim>-1</dim><dim>33</dim></port></output></layer>
<layer id="4" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>33</dim></port></input></layer>
<layer id="5" name="r" type="Relu" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>32</dim></port></input><output><port id="1" precision="FP32" names="r"><dim>-1</dim><dim>32</dim></port></output></layer>
<layer id="6" name="w/compressed_1" type="Const" version="opset1"><data element_type="f16" shape="32,33" offset="0" size="2112"/><output><port id="0" precision="FP16"><dim>32</dim><dim>33</dim></port></output></layer>
<layer id="7" name="w_1" type="Convert" version="opset1"><data destination_type="f32"/><rt_info><attribute name="decompression" version="0"/></rt_info><input><port id="0" precision="FP16"><dim>32</dim><dim>33</dim></port></input><output><port id="1" precision="FP32"><dim>32</dim><dim>33</dim></port></output></layer>
<layer id="8" name="z" type="MatMul" version="opset1"><data transpose_a="false" transpose_b="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>32</dim></port><port id="1" precision="FP32"><dim>32</dim><dim>33</dim></port></input><output><port id="2" precision="FP32" names="z"><dim>-1</dim><dim>33</dim></port></output></layer>
<layer id="9" name="z/Result" type="Result" version="opset1" output_names="z"><input><port id="0" precision="FP32"><dim>-1</dim><dim>33</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="1" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="1" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="4" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="5" to-port="0"/>
<edge from-layer="6" from-port="0" to-layer="7" to-port="0"/>
<edge from-layer="5" from-port="1" to-layer="8" to-port="0"/>
<edge from-layer="7" from-port="1" to-layer="8" to-port="1"/>
<edge from-layer="8" from-port="2" to-layer="9" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/><mo_options><compress_to_fp16 value="True"/></mo_options></rt_info>
</net>
